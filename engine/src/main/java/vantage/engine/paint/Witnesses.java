package vantage.engine.paint;

import java.util.Arrays;
import java.util.List;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/** For each site, the glances that the photographs had of it. Those of one site have consecutive slots. */
final class Witnesses {
    final List<Sighting> views;

    private final PointCloud places;
    private final List<Vec3> eyes;
    private final int[] starts;
    private final int[] viewOf;
    private final int[] glanceOf;

    Witnesses(List<Sighting> views, PointCloud places) {
        this.views = views;
        this.places = places;
        eyes = views.stream().map(view -> view.photograph.camera().eye()).toList();
        int sites = places.size();
        starts = new int[sites + 1];
        views.forEach(view -> Arrays.stream(view.sites).forEach(site -> starts[site + 1]++));
        Arrays.parallelPrefix(starts, Integer::sum);
        viewOf = new int[starts[sites]];
        glanceOf = new int[starts[sites]];
        int[] next = starts.clone();
        for (int view = 0; view < views.size(); view++) {
            int[] seen = views.get(view).sites;
            for (int glance = 0; glance < seen.length; glance++) {
                viewOf[next[seen[glance]]] = view;
                glanceOf[next[seen[glance]]++] = glance;
            }
        }
    }

    int sites() {
        return starts.length - 1;
    }

    int first(int site) {
        return starts[site];
    }

    int count(int site) {
        return starts[site + 1] - starts[site];
    }

    int view(int slot) {
        return viewOf[slot];
    }

    int glance(int slot) {
        return glanceOf[slot];
    }

    Sighting sighting(int slot) {
        return views.get(viewOf[slot]);
    }

    /** The unit vector from a site to the camera of one of its glances. */
    Vec3 towards(int site, int slot) {
        return eyes.get(viewOf[slot]).minus(places.offset(site)).unit();
    }

    float quality(int slot) {
        return sighting(slot).quality[glanceOf[slot]];
    }

    float light(int slot, int channel) {
        return sighting(slot).light(glanceOf[slot], channel);
    }
}
