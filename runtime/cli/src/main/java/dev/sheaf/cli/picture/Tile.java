package dev.sheaf.cli.picture;

/**
 * A picture that is small enough for a sheet.
 *
 * @param channels 1 for grey, 3 for RGB or 4 for RGBA
 * @param samples row by row, with a pixel's channels together
 * @param encoded whether they come from an image file, and so lie from 0 to 255
 */
record Tile(int width, int height, int channels, float[] samples, boolean encoded) {
    /** The most pixels along a side. */
    static final int SIDE = 128;

    /** The most pixels along a side of the block that one pixel of a tile stands for. */
    private static final int AVERAGED = 4;

    interface Source {
        double sample(int x, int y, int channel);
    }

    /** A picture of any size, shrunk by averaging if it is too large. */
    static Tile of(int width, int height, int channels, boolean encoded, Source source) {
        double step = Math.max(1, Math.max(width, height) / (double) SIDE);
        int across = Math.max(1, (int) Math.round(width / step));
        int down = Math.max(1, (int) Math.round(height / step));
        int taps = (int) Math.min(AVERAGED, Math.ceil(step));
        float[] samples = new float[across * down * channels];
        for (int i = 0; i < samples.length; i++) {
            int pixel = i / channels;
            double sum = 0;
            for (int tap = 0; tap < taps * taps; tap++) {
                long x = ((long) (pixel % across) * taps + tap % taps) * width / ((long) across * taps);
                long y = ((long) (pixel / across) * taps + tap / taps) * height / ((long) down * taps);
                sum += source.sample((int) x, (int) y, i % channels);
            }
            samples[i] = (float) (sum / (taps * taps));
        }
        return new Tile(across, down, channels, samples, encoded);
    }
}
