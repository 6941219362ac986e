package vantage.app.task;

import java.time.Instant;
import vantage.app.web.Caller;

/** Who has taken a task. */
public record Claim(String personId, String person, Instant since) {
    public boolean isOf(Caller caller) {
        return personId.equals(caller.id());
    }
}
