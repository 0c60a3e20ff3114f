package dev.sheaf.cli.picture;

import java.awt.image.BufferedImage;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** The numbers that are drawn as black and as white. A whole sheet has one pair, so that its tiles compare. */
record Tones(double black, double white) {
    private static final Tones BYTES = new Tones(0, 255);
    private static final int NOT_A_NUMBER = 0xFFFF00FF;

    /** The usual ranges stay as they are, unless the sheet would be all but black; any other is stretched. */
    static Tones of(List<Tile> tiles) {
        DoubleSummaryStatistics range = tiles.stream()
                .filter(tile -> !tile.encoded())
                .flatMapToDouble(
                        tile -> IntStream.range(0, tile.samples().length).mapToDouble(i -> tile.samples()[i]))
                .filter(Double::isFinite)
                .summaryStatistics();
        for (Tones usual : List.of(new Tones(0, 1), BYTES)) {
            if (range.getMin() >= 0 && range.getMax() <= usual.white && range.getMax() > usual.white / 4) {
                return usual;
            }
        }
        return new Tones(range.getMin(), range.getMax());
    }

    BufferedImage paint(Tile tile) {
        Tones tones = tile.encoded() ? BYTES : this;
        BufferedImage image = new BufferedImage(tile.width(), tile.height(), BufferedImage.TYPE_INT_ARGB);
        for (int pixel = 0; pixel < tile.width() * tile.height(); pixel++) {
            image.setRGB(pixel % tile.width(), pixel / tile.width(), tones.argb(tile, pixel * tile.channels()));
        }
        return image;
    }

    private int argb(Tile tile, int at) {
        int rgba = 0;
        for (int channel = 0; channel < 4; channel++) {
            double sample = channel == 3 && tile.channels() < 4
                    ? Double.POSITIVE_INFINITY
                    : tile.samples()[at + channel % tile.channels()];
            if (Double.isNaN(sample)) {
                return NOT_A_NUMBER;
            }
            double level = sample > white ? 1 : sample <= black ? 0 : (sample - black) / (white - black);
            rgba = rgba << 8 | (int) Math.round(255 * level);
        }
        return Integer.rotateRight(rgba, 8);
    }
}
