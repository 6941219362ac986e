package vantage.engine.retrieve.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vantage.engine.retrieve.DepthViews;
import vantage.engine.retrieve.FormAndViews;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.curves.CurveMatching;
import vantage.engine.retrieve.parts.Partitions;
import vantage.engine.retrieve.parts.ReebGraphs;
import vantage.engine.retrieve.recognise.LocalMethods;
import vantage.engine.retrieve.sherd.SherdSignatures;
import vantage.engine.retrieve.spectral.HeatKernel;
import vantage.engine.retrieve.spectral.ShapeDna;
import vantage.engine.retrieve.spectral.ShapeGoogle;
import vantage.engine.retrieve.views.CompactViews;
import vantage.engine.retrieve.views.DenseSift;
import vantage.engine.retrieve.views.DepthBuffers;
import vantage.engine.retrieve.views.Eigenshapes;
import vantage.engine.retrieve.views.Outlines;
import vantage.engine.retrieve.views.Panorama;
import vantage.engine.retrieve.views.RangeHistograms;
import vantage.engine.retrieve.views.ShapeSpectra;

/** Every search method. A new one takes one line here. */
public final class Methods {
    private Methods() {}

    /** The one for scans and models. */
    public static Method standard() {
        return new FormAndViews();
    }

    /** The standard one first. */
    public static List<Method> all() {
        List<Method> all = new ArrayList<>();
        all.add(standard());
        all.add(new DepthViews());

        // Local descriptors, and ways to compare sets of them.
        all.addAll(LocalMethods.all());
        all.add(new SherdSignatures());

        // Views, spectra, parts and curves.
        all.add(new DepthBuffers());
        all.add(new Panorama());
        all.add(new CompactViews());
        all.add(new DenseSift());
        all.add(new Outlines());
        all.add(new RangeHistograms());
        all.add(new ShapeSpectra());
        all.add(new Eigenshapes());
        all.add(new ShapeDna());
        all.add(new HeatKernel());
        all.add(new ShapeGoogle());
        all.add(new Partitions());
        all.add(new ReebGraphs());
        all.add(new CurveMatching());

        return List.copyOf(all);
    }

    /** Asking for the standard method loads no other. */
    public static Optional<Method> named(String name) {
        return standard().name().equalsIgnoreCase(name)
                ? Optional.of(standard())
                : all().stream()
                        .filter(method -> method.name().equalsIgnoreCase(name))
                        .findFirst();
    }
}
