package vantage.app.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vantage.app.files.NaturalOrder;
import vantage.sensor.read.FrameRole;
import vantage.sensor.read.PoseFiles;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.Unzipped;
import vantage.sensor.read.Upload;

/** Sorts files by name: scans, lists of poses, descriptions and the rest. ZIPs stay unpacked until it is closed. */
final class Arrivals implements AutoCloseable {
    /** Formats that hold scans and that we cannot read. Such a file may be a missing part of the object. */
    private static final Pattern OTHER_GEOMETRY =
            Pattern.compile("(?i).*\\.(fbx|dae|3ds|3mf|wrl|x3d|usdz?|fls|zfs|rc[ps]|drc|zip|gz|tar|rar|7z)");

    private static final int MOST_NAMED = 20;

    private final List<Arrival> scans = new ArrayList<>();
    private final List<Arrival> poseFiles = new ArrayList<>();
    private final List<Arrival> frameParts = new ArrayList<>();
    private final List<Arrival> loose = new ArrayList<>();
    private final List<Arrival> descriptions = new ArrayList<>();
    private final List<Remark> remarks = new ArrayList<>();
    private final List<String> others = new ArrayList<>();
    private final List<Unzipped> unzipped = new ArrayList<>();

    /** Takes a file, or every member of a ZIP at whatever depth. */
    void add(Source file) {
        if (Unzipped.isZip(file.name())) {
            Unzipped zip = Unzipped.of(file.file(), file.name());
            unzipped.add(zip);
            zip.members().stream()
                    .sorted(Comparator.comparing(Source::name, NaturalOrder.OF_NAMES))
                    .forEach(member -> sort(new Arrival(member, file.file())));
        } else {
            sort(new Arrival(file, null));
        }
    }

    /** Takes a file for a scan whatever its name, so that the reader says what is wrong with it. */
    void addScan(Source file) {
        scans.add(new Arrival(file, null));
    }

    /** Takes a file of an inner folder, in case it belongs to a depth camera's frames. */
    void offer(Source file) {
        offer(new Arrival(file, null));
    }

    /** Takes a file from any depth, in case it is a photograph or belongs with some. */
    void offerLoose(Source file) {
        loose.add(new Arrival(file, null));
    }

    /** The files of no other kind, among which may be photographs and their cameras or lights. */
    List<Arrival> loose() {
        return loose;
    }

    void remark(Remark remark) {
        remarks.add(remark);
    }

    /** Notes a folder that will not be looked into, unless a scan refers to something there. */
    void passOver(String folderName) {
        others.add(folderName + "/");
    }

    List<Arrival> scans() {
        return scans;
    }

    /** The files that are named like parts of a sequence of frames. */
    List<Arrival> frameParts() {
        return frameParts;
    }

    boolean has(FrameRole role) {
        return frameParts.stream().anyMatch(file -> FrameRole.of(file.name()).equals(Optional.of(role)));
    }

    List<Arrival> poseFiles() {
        return poseFiles;
    }

    List<Arrival> descriptions() {
        return descriptions;
    }

    /** Reads the lists of poses. */
    Starts starts(Consumer<String> doubts) {
        return Starts.read(
                poseFiles.stream().map(Arrival::source).toList(),
                scans.stream().map(Arrival::name).toList(),
                doubts);
    }

    /** Ends with what was not read, given the names of the companions that the readers took. */
    List<Remark> remarks(Collection<String> companions) {
        Set<String> used = new HashSet<>(companions);
        companions.forEach(name -> used.add(name.substring(0, name.indexOf('/') + 1)));
        List<String> unread = others.stream()
                .filter(name -> Upload.meant(name, used).isEmpty())
                .toList();
        List<Remark> all = new ArrayList<>(remarks);
        if (!unread.isEmpty()) {
            String more = unread.size() > MOST_NAMED ? " and " + (unread.size() - MOST_NAMED) + " more." : ".";
            all.add(Remark.note(unread.stream()
                    .limit(MOST_NAMED)
                    .collect(Collectors.joining(", ", "Not read, being neither scans nor object.yaml: ", more))));
        }
        return all;
    }

    @Override
    public void close() {
        try {
            for (Unzipped zip : unzipped) {
                zip.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void sort(Arrival file) {
        String name = file.name();
        if (ScanFiles.isScan(name)) {
            scans.add(file);
        } else if (PoseFiles.isPoseFile(name)) {
            poseFiles.add(file);
        } else if (ObjectFile.isNamed(Source.lastPart(name))) {
            descriptions.add(file);
        } else if (OTHER_GEOMETRY.matcher(name).matches()) {
            remarks.add(Remark.worry(name + " was not read, since Vantage cannot read that kind of file"
                    + (Unzipped.isZip(name) ? " inside a ZIP." : ".")
                    + " If it holds scans, export them as PLY, OBJ or E57."));
        } else {
            others.add(name);
            loose.add(file);
            offer(file);
        }
    }

    private void offer(Arrival file) {
        FrameRole.of(file.name()).ifPresent(role -> frameParts.add(file));
    }
}
