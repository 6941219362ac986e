package vantage.app.cli.plan;

import java.util.List;
import java.util.function.Function;
import org.springframework.context.ConfigurableApplicationContext;
import vantage.app.BadInputException;
import vantage.app.campaign.rounds.Briefing;
import vantage.app.campaign.rounds.Campaigning;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.catalogue.Institution;
import vantage.app.cli.frame.Beans;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.Subcommand;
import vantage.app.cli.frame.WarmUp;
import vantage.app.plan.output.PlanJson;
import vantage.app.storage.DataFolder;
import vantage.rules.Rulebook;

/** A command that works on the campaigns of the data folder. */
abstract class ManagingCommand extends Subcommand {
    ManagingCommand(Console console) {
        super(console);
    }

    final <T> T ask(Function<Campaigns, T> question) {
        return ask(Campaigns.class, question);
    }

    /** The data folder and the engines are let go before the answer is printed, however long that takes. */
    private <B, T> T ask(Class<B> bean, Function<B, T> question) {
        try (DataFolder data = DataFolder.open(data(), DataFolder.Use.WORK);
                ConfigurableApplicationContext application = Beans.start(data, Campaigning.class)) {
            return question.apply(application.getBean(bean));
        }
    }

    /** As {@link #ask}, but makes no data folder where there is none. */
    final <T> T askKept(Function<Campaigns, T> question) {
        return askKept(Campaigns.class, question);
    }

    final <B, T> T askKept(Class<B> bean, Function<B, T> question) {
        if (!DataFolder.isAt(data())) {
            throw new BadInputException("There are no campaigns in " + data()
                    + ". Make one with vantage plan, or name the folder that has them with --data.");
        }
        return ask(bean, question);
    }

    static void warmUpRules() {
        WarmUp.start(() -> Rulebook.base("technique"), Institution::unspecified);
    }

    /** Answers with the plan in JSON or with these words, and says where the campaign stands. */
    final void answer(Briefing briefing, List<String> words) {
        if (json) {
            PlanJson.write(briefing.plan(), console.answers());
        }
        words.forEach(this::tell);
        CampaignText.standing(briefing).forEach(this::tell);
    }

    /** Words are the answer, unless JSON is. */
    final void tell(String line) {
        if (json) {
            console.say(line);
        } else {
            console.answer(line);
        }
    }
}
