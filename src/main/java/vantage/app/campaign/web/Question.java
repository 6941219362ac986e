package vantage.app.campaign.web;

import vantage.app.plan.Typed;
import vantage.app.plan.WhatIf;

/**
 * A what-if as it is asked.
 *
 * @param value an amount, a date such as 2027-03-31, a device's id or a person's name
 */
record Question(Kind kind, String value) {
    enum Kind {
        BUDGET,
        DEADLINE,
        RENT,
        BUY,
        LOSE_DEVICE,
        LOSE_PERSON
    }

    WhatIf whatIf() {
        return switch (kind) {
            case BUDGET -> new WhatIf.Budget(Typed.money(value, "Budget"));
            case DEADLINE -> new WhatIf.Deadline(Typed.day(value, "Deadline"));
            case RENT -> new WhatIf.Rent(value);
            case BUY -> new WhatIf.Buy(value);
            case LOSE_DEVICE -> new WhatIf.LoseDevice(value);
            case LOSE_PERSON -> new WhatIf.LosePerson(value);
        };
    }
}
