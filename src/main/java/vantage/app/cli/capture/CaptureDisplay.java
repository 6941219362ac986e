package vantage.app.cli.capture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.capture.Onlooker;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.View;
import vantage.app.cli.frame.Console;
import vantage.app.report.Wording;
import vantage.engine.view.Rig;
import vantage.rules.capture.Move;
import vantage.sensor.rig.RigDriver;

/** Tells the person at the rig each view, and why. */
final class CaptureDisplay implements Onlooker {
    private final Console console;
    private final Rig rig;
    private final boolean byHand;
    private @Nullable String mount;

    CaptureDisplay(Console console, RigDriver driver) {
        this.console = console;
        rig = driver.greeting().rig();
        byHand = driver.isByHand();
    }

    @Override
    public void resumed(List<View> kept) {
        long scans = kept.stream().filter(view -> view.scan() != null).count();
        console.say("Going on with an earlier capture, and its " + Wording.count(scans, "scan")
                + ". For another object, add --afresh.");
    }

    @Override
    public void asking(int number, Choice choice) {
        String needed = rig.stops().get(choice.move().stop()).mount();
        if (choice.move().kind() == Move.Kind.TURN_OVER) {
            console.say("Please turn the object over, so that it stands " + needed + "."
                    + (byHand ? " If that is not safe, leave it as it is and type \"blocked\"." : ""));
        } else if (needed != null && !needed.equals(mount)) {
            console.say("The object must stand " + needed + ".");
        }
        mount = needed == null ? mount : needed;
        console.say("View " + number + ": " + choice.decision().outcome());
        console.say("    " + (number > 1 ? "About " + Wording.share(choice.coverage()) + " is measured. " : "")
                + choice.decision().reason());
    }

    @Override
    public void settled(View view) {
        if (!view.accepted() && view.ruling() != null) {
            console.say("    " + view.ruling().outcome() + ": " + view.ruling().reason());
        }
    }
}
