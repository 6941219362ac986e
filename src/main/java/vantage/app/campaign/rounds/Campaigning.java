package vantage.app.campaign.rounds;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import vantage.app.campaign.Batches;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.SharedEquipment;
import vantage.app.campaign.approval.ApprovalTable;
import vantage.app.campaign.approval.OverrideTable;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.approval.Router;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.objects.AmendmentTable;
import vantage.app.campaign.objects.ObjectTable;
import vantage.app.campaign.objects.Roll;
import vantage.app.pipeline.Pipeline;

/** The beans that campaigns need, with those of digitising. The context must be given the open data folder. */
@Configuration(proxyBeanMethods = false)
@Import({
    Pipeline.class,
    Batches.class,
    CampaignTable.class,
    ObjectTable.class,
    OverrideTable.class,
    ApprovalTable.class,
    AmendmentTable.class,
    SharedEquipment.class,
    Roll.class,
    Restrictions.class,
    Decider.class,
    Rounds.class,
    Chooser.class,
    Starter.class,
    Router.class,
    Campaigns.class,
    Ties.class,
    Housekeeping.class,
    Workshop.class
})
public class Campaigning {}
