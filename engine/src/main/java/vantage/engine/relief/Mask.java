package vantage.engine.relief;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import vantage.engine.math.DisjointSets;

/** Some of a picture's pixels. A piece is as many of them as are joined side to side. A mask never changes. */
public final class Mask {
    /** A piece with less than this share of the largest one's area is a speck, a label or a reflecting ball. */
    private static final double LEAST_PIECE = 0.2;

    private final int width;
    private final int height;
    private final BitSet members = new BitSet();

    public Mask(int width, int height, IntPredicate holds) {
        this.width = width;
        this.height = height;
        IntStream.range(0, width * height).filter(holds).forEach(members::set);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean has(int pixel) {
        return members.get(pixel);
    }

    public boolean has(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height && has(row * width + column);
    }

    public IntStream pixels() {
        return members.stream();
    }

    public int count() {
        return members.cardinality();
    }

    /** Its share of the picture. */
    public double share() {
        return (double) count() / (width * height);
    }

    /** Another mask of the same picture. */
    public Mask with(IntPredicate holds) {
        return new Mask(width, height, holds);
    }

    public Mask where(IntPredicate holds) {
        return with(pixel -> has(pixel) && holds.test(pixel));
    }

    public Mask inverted() {
        return with(pixel -> !has(pixel));
    }

    /** With the pixels that lie within so many steps of it. */
    public Mask grown(int steps) {
        Mask grown = this;
        for (int step = 0; step < steps; step++) {
            grown = with(grown::touches);
        }
        return grown;
    }

    public Mask shrunk(int steps) {
        return inverted().grown(steps).inverted();
    }

    /** The pieces that reach the edge of the picture. */
    public Mask reachingTheEdge() {
        DisjointSets pieces = pieces();
        var reaching = new BitSet();
        pixels().filter(pixel -> distanceToEdge(pixel) == 0).forEach(pixel -> reaching.set(pieces.root(pixel)));
        return where(pixel -> reaching.get(pieces.root(pixel)));
    }

    /** The largest piece, and those that are not far smaller. */
    public Mask mainPieces() {
        DisjointSets pieces = pieces();
        int largest = pixels().map(pieces::sizeOf).max().orElse(0);
        return where(pixel -> pieces.sizeOf(pixel) >= LEAST_PIECE * largest);
    }

    /** With every enclosed hole that has no more than this share of its own area. */
    public Mask withHolesFilled(double largestShare) {
        Mask rest = inverted();
        Mask outside = rest.reachingTheEdge();
        DisjointSets holes = rest.pieces();
        double largest = largestShare * count();
        return with(pixel -> has(pixel) || (!outside.has(pixel) && holes.sizeOf(pixel) <= largest));
    }

    public int pieceCount() {
        return (int) pixels().map(pieces()::root).distinct().count();
    }

    public int distanceToEdge(int pixel) {
        int column = pixel % width;
        int row = pixel / width;
        return Math.min(Math.min(column, width - 1 - column), Math.min(row, height - 1 - row));
    }

    DisjointSets pieces() {
        var pieces = new DisjointSets(width * height);
        pixels().forEach(pixel -> {
            if (has(pixel % width + 1, pixel / width)) {
                pieces.join(pixel, pixel + 1);
            }
            if (has(pixel + width)) {
                pieces.join(pixel, pixel + width);
            }
        });
        return pieces;
    }

    private boolean touches(int pixel) {
        int column = pixel % width;
        int row = pixel / width;
        return has(pixel) || has(column - 1, row) || has(column + 1, row) || has(column, row - 1) || has(pixel + width);
    }
}
