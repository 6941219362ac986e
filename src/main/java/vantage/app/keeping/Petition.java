package vantage.app.keeping;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.Folders;

/**
 * A job for whoever holds a data folder.
 *
 * @param backups the absolute path of the folder to back up to, or to mend from; null to verify without mending
 */
public record Petition(Kind kind, @Nullable String backups) {
    /** What is asked for. */
    public enum Kind {
        BACK_UP,
        VERIFY
    }

    /** Throws {@link BadInputException} when a disk is full or closed to this process. */
    public Report runBy(Keeper keeper) {
        Path folder = backups == null ? null : Path.of(backups);
        try {
            return kind == Kind.BACK_UP ? keeper.backUp(Objects.requireNonNull(folder)) : keeper.verify(folder);
        } catch (IOException e) {
            throw refusal(e);
        } catch (UncheckedIOException e) {
            throw refusal(Objects.requireNonNull(e.getCause()));
        }
    }

    private BadInputException refusal(IOException failure) {
        String what =
                kind == Kind.BACK_UP ? "No backup could be made in " + backups : "The check could not be finished";
        return new BadInputException(what + ": " + StringUtils.stripEnd(Folders.causeOf(failure), ".") + ".", failure);
    }
}
