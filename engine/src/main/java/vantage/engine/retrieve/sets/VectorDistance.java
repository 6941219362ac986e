package vantage.engine.retrieve.sets;

/** Distances between two vectors of one length. */
public enum VectorDistance {
    /** City-block. Between two histograms that each sum to 1, it is at most 2. */
    L1 {
        @Override
        public double between(float[] a, float[] b) {
            float sum = 0;
            for (int at = 0; at < a.length; at++) {
                sum += Math.abs(a[at] - b[at]);
            }
            return sum;
        }
    },

    /** Euclidean. */
    L2 {
        @Override
        public double between(float[] a, float[] b) {
            double sum = 0;
            for (int at = 0; at < a.length; at++) {
                double gap = a[at] - b[at];
                sum += gap * gap;
            }
            return Math.sqrt(sum);
        }
    },

    /** Makes much of a difference in a bin that is nearly empty. Between two histograms that each sum to 1, it is at most 1. */
    CHI_SQUARED {
        @Override
        public double between(float[] a, float[] b) {
            float sum = 0;
            for (int at = 0; at < a.length; at++) {
                float gap = a[at] - b[at];
                sum += gap * gap / (Math.abs(a[at]) + Math.abs(b[at]) + Float.MIN_NORMAL);
            }
            return sum / 2;
        }
    };

    public abstract double between(float[] a, float[] b);
}
