package vantage.app.campaign.approval;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.inventory.Dimensions;
import vantage.app.inventory.Item;
import vantage.app.inventory.Label;
import vantage.app.pipeline.Commission;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.equipment.Technique;

/**
 * An object that a campaign has approved for digitising.
 *
 * @param item as the inventory has it now, restrictions included
 */
public record Assignment(String campaign, Item item, String setUpId, Technique technique, Commission commission) {
    /** The rule of the decision that confides what the work was expected to cost. */
    public static final String COST_RULE = "The plan estimates the cost";

    /** What was handed in, with the gaps in its description filled from the inventory and the plan. */
    public Submission complete(Submission submission) {
        return submission.describedAs(complete(submission.description())).plannedAs(technique.spelling());
    }

    /** What was typed, with its gaps filled from the inventory. */
    public Description complete(Description typed) {
        Map<Key, String> listed = new EnumMap<>(Key.class);
        Label label = item.label();
        Purpose purpose = item.wishes().purpose();
        listed.put(Key.TITLE, label.name());
        listed.put(Key.DESCRIPTION, Objects.toString(label.description(), ""));
        listed.put(Key.TYPE, Objects.toString(label.type(), ""));
        listed.put(Key.DATE, Objects.toString(label.date(), ""));
        listed.put(Key.MAKER, Objects.toString(label.maker(), ""));
        listed.put(Key.PLACE, Objects.toString(label.place(), ""));
        listed.put(Key.SUBJECT, Objects.toString(label.subject(), ""));
        listed.put(Key.MATERIAL, Objects.toString(item.materials().typed(), ""));
        listed.put(Key.DIMENSIONS, sizeOnItsOwn());
        // Words such as "Copyright the artist" are about the object, and are no licence for its model.
        String rights = Objects.toString(label.rights(), "");
        listed.put(rights.matches("(?is)(https?://|www\\.).*") ? Key.RIGHTS : Key.OBJECT_RIGHTS, rights);
        listed.put(
                Key.PURPOSE, purpose == Purpose.UNSTATED ? "" : purpose.name().toLowerCase(Locale.ROOT));
        return new Description(listed).overriddenBy(typed);
    }

    /** A cell may have taken its unit from its heading, which does not travel with it. */
    private String sizeOnItsOwn() {
        Dimensions size = item.dimensions();
        String typed = Objects.toString(size.typed(), "");
        if (size.sidesMm().isEmpty()) {
            return "";
        }
        return Dimensions.statedIn(typed).sidesMm().equals(size.sidesMm())
                ? typed
                : size.sidesMm().stream()
                        .map(side -> BigDecimal.valueOf(Math.rint(100 * side) / 100)
                                .stripTrailingZeros()
                                .toPlainString())
                        .collect(Collectors.joining(" x ", "", " mm"));
    }
}
