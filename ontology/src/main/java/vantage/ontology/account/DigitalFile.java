package vantage.ontology.account;

/**
 * A file that was read or made. A count that does not apply to it is 0.
 *
 * @param name as people know it, such as {@code web.glb}. The public knows a person's file by one of its {@link Aliases}
 * @param sha256 64 lower-case hexadecimal digits
 * @param points the points of a scan, or the vertices of a mesh
 */
public record DigitalFile(
        Role role, String name, String sha256, String mediaType, long bytes, long points, long triangles) {

    /** Whether it lists people's files by their own names, as the poses and the ZIP of cameras must. */
    public boolean namesSources() {
        return role == Role.POSES || (role == Role.BY_PRODUCT && mediaType.equals("application/zip"));
    }

    /** What a file is for. */
    public enum Role {
        SCAN("A scan, as it was received"),
        PHOTOGRAPH("A photograph, as it was received"),
        ORIGINAL("A file as it was received, which holds several scans or belongs with one"),
        INTERMEDIATE("A working file, passed from one step to the next"),
        MASTER("The full surface, for study and for the archive"),
        POSES("Where each scan or camera lies in the model"),
        WEB_MODEL("A lighter model, for viewing on the web"),
        DOWNLOAD("A copy of the model in another size or format"),
        THUMBNAIL("A picture of the model"),
        BY_PRODUCT("Something else that the photographs gave, such as a normal map or their cameras"),
        EDM("The record for Europeana"),
        CARARE("The record for CARARE, the aggregator for archaeology and architecture"),
        OAI_DC("The record in plain Dublin Core, for any harvester"),
        PARADATA("The account of how the model was made, for other software to read");

        private final String explanation;

        Role(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }

        /** Whether the file was handed to us, and not made by a step. */
        public boolean isReceived() {
            return this == SCAN || this == PHOTOGRAPH || this == ORIGINAL;
        }
    }
}
