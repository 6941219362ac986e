package vantage.app.publication;

import java.util.ArrayList;
import java.util.List;
import vantage.app.files.Content;
import vantage.app.storage.FileStore;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.engine.render.Renderer;
import vantage.engine.render.Shot;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.work.Workers;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.rules.delivery.DeliveryPolicy;
import vantage.rules.delivery.DeliveryRules;
import vantage.sensor.write.GlbWriter;
import vantage.sensor.write.JpegWriter;
import vantage.sensor.write.ObjWriter;
import vantage.sensor.write.StlWriter;

/** Makes the files that the public can fetch from an approved web model, all upright and at true scale. */
public final class Derivatives {
    public static final String MODEL = "model.glb";
    public static final String MEDIUM_MODEL = "model-medium.glb";
    public static final String SMALL_MODEL = "model-small.glb";
    public static final String OBJ = "model-obj.zip";
    public static final String STL = "model.stl";
    public static final String PICTURE = "picture.jpg";
    public static final String SMALL_PICTURE = "picture-small.jpg";
    public static final int PICTURE_PIXELS = 1000;
    public static final int SMALL_PICTURE_PIXELS = 400;

    static final double MILLIMETRES_PER_METRE = 1000;

    private final FileStore store;
    private final Pose uprightFromModel;
    private final boolean scaled;
    private final Workers workers;
    private final List<DigitalFile> made = new ArrayList<>();

    private Derivatives(FileStore store, boolean scaled, Pose uprightFromModel, Workers workers) {
        this.scaled = scaled;
        this.store = store;
        this.uprightFromModel = uprightFromModel;
        this.workers = workers;
    }

    /**
     * Takes a model in metres. The full model comes before the other models, and the large picture before the small. An
     * unscaled one gets no OBJ or STL, which are read as millimetres.
     */
    static List<DigitalFile> of(
            TexturedMesh model, boolean scaled, Pose uprightFromModel, FileStore store, Workers workers) {
        DeliveryPolicy policy = DeliveryRules.STANDARD.policy();
        var files = new Derivatives(store, scaled, uprightFromModel, workers);
        files.putGlb(Role.WEB_MODEL, MODEL, model);
        files.putGlb(Role.DOWNLOAD, MEDIUM_MODEL, LighterCopy.of(model, policy.medium(), workers));
        files.putGlb(Role.DOWNLOAD, SMALL_MODEL, LighterCopy.of(model, policy.small(), workers));
        if (scaled) {
            files.putModel(
                    Role.DOWNLOAD,
                    OBJ,
                    "application/zip",
                    model.mesh(),
                    out -> ObjWriter.writeZip(model, MILLIMETRES_PER_METRE, uprightFromModel, out));
            files.putModel(
                    Role.DOWNLOAD,
                    STL,
                    "model/stl",
                    model.mesh(),
                    out -> StlWriter.write(model.mesh(), MILLIMETRES_PER_METRE, uprightFromModel, out));
        }
        files.putPicture(PICTURE, PICTURE_PIXELS, model);
        files.putPicture(SMALL_PICTURE, SMALL_PICTURE_PIXELS, model);
        return List.copyOf(files.made);
    }

    private void putGlb(Role role, String name, TexturedMesh model) {
        putModel(
                role,
                name,
                "model/gltf-binary",
                model.mesh(),
                out -> GlbWriter.write(model, scaled ? 1.0 : null, uprightFromModel, out));
    }

    private void putModel(Role role, String name, String mediaType, Mesh mesh, Content content) {
        FileStore.Stored stored = store.put(content);
        made.add(new DigitalFile(
                role,
                name,
                stored.sha256(),
                mediaType,
                stored.bytes(),
                mesh.vertices().size(),
                mesh.triangleCount()));
    }

    private void putPicture(String name, int pixels, TexturedMesh model) {
        RgbImage picture = Renderer.render(model, Shot.portrait(uprightFromModel, pixels), workers);
        FileStore.Stored stored = store.put(out -> JpegWriter.write(picture, out));
        made.add(new DigitalFile(Role.THUMBNAIL, name, stored.sha256(), "image/jpeg", stored.bytes(), 0, 0));
    }
}
