package vantage.app.rig.web;

import org.jspecify.annotations.Nullable;
import vantage.app.capture.account.Calibration;
import vantage.app.rig.Drive;
import vantage.app.rig.RecordedRig;
import vantage.app.rig.RigSheet;
import vantage.app.rig.Stations;

/**
 * A rig and how it stands.
 *
 * @param seal of its sheet, to be named in a change of it
 * @param station null unless one has charge of it
 * @param calibration the one in force; null if none is on record
 * @param holds the accession number of the object that is being captured on it
 */
public record RigState(
        String id,
        RecordedRig.Kind kind,
        RigSheet sheet,
        String seal,
        boolean retired,
        Drive drive,
        Stations.@Nullable Presence station,
        @Nullable Calibration calibration,
        @Nullable String holds) {}
