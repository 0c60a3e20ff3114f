package dev.sheaf.cli.picture;

import dev.sheaf.cli.show.Cells;
import dev.sheaf.memory.Data;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.CategoryType;
import dev.sheaf.type.Member;
import dev.sheaf.type.StructType;
import dev.sheaf.type.Type;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Rows of one column as a grid of pictures, each over its row number and label. For one thread. */
public final class ContactSheet {
    /** The most rows on a sheet. */
    public static final int MOST_ROWS = 256;

    private static final int MARGIN = 8;
    private static final int CAPTION = 16;
    private static final int CAPTION_CELLS = 16;
    private static final Color PAPER = new Color(0xE8E8E8);

    private final List<Member> members;
    private final int column;
    private final int label;
    private final List<@Nullable Tile> tiles = new ArrayList<>();
    private final List<String> captions = new ArrayList<>();

    private ContactSheet(List<Member> members, int column) {
        this.members = members;
        this.column = column;
        this.label = IntStream.range(0, members.size())
                .filter(i -> members.get(i).type().nonNull() instanceof CategoryType
                        || members.get(i).column().equals("label"))
                .findFirst()
                .orElse(-1);
    }

    /** An empty sheet for each column whose type could hold images; those that say most clearly so come first. */
    public static List<ContactSheet> candidates(StructType type) {
        List<Member> members = type.members();
        return IntStream.range(0, members.size())
                .filter(i -> TensorTiles.suits(members.get(i).type())
                        || EncodedTiles.suits(members.get(i).type()))
                .mapToObj(i -> new ContactSheet(members, i))
                .sorted(Comparator.comparing(
                        sheet -> !sheet.column().matches("(?is).*(image|img|pixel|photo|picture|rgb).*")))
                .toList();
    }

    /** The name of the column that is drawn. */
    public String column() {
        return members.get(column).column();
    }

    public void add(StructData chunk) {
        Type type = members.get(column).type();
        for (int row = 0; row < chunk.rows(); row++) {
            Data value = chunk.child(column).slice(row, row + 1);
            captions.add(tiles.size()
                    + (label < 0
                            ? ""
                            : ": " + Cells.of(members.get(label).type(), chunk.child(label), row, CAPTION_CELLS)));
            tiles.add(EncodedTiles.suits(type) ? EncodedTiles.of(type, value) : TensorTiles.of(type, value));
        }
    }

    public int rows() {
        return tiles.size();
    }

    /** The rows that hold an image. Each other is crossed out. */
    public int images() {
        return drawable().size();
    }

    private List<Tile> drawable() {
        return tiles.stream().filter(Objects::nonNull).toList();
    }

    /** The sheet as a PNG file. It must have an image. */
    public byte[] toPng() throws IOException {
        List<Tile> drawable = drawable();
        Tones tones = Tones.of(drawable);
        int height = drawable.stream()
                .mapToInt(tile -> tile.height() * zoom(tile))
                .max()
                .orElseThrow();
        int across = Math.min(tiles.size(), Math.max(8, (int) Math.ceil(Math.sqrt(tiles.size()))));
        int down = (tiles.size() + across - 1) / across;
        int pitch = height + CAPTION + MARGIN;
        BufferedImage sheet = new BufferedImage(
                MARGIN + across * (Tile.SIDE + MARGIN), MARGIN + down * pitch, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = sheet.createGraphics();
        pen.setColor(PAPER);
        pen.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
        pen.setColor(Color.DARK_GRAY);
        boolean hasFont = true;
        for (int i = 0; i < tiles.size(); i++) {
            Graphics2D cell = (Graphics2D) pen.create(
                    MARGIN + i % across * (Tile.SIDE + MARGIN), MARGIN + i / across * pitch, Tile.SIDE, pitch);
            Tile tile = tiles.get(i);
            if (tile == null) {
                cell.drawLine(0, 0, Tile.SIDE, height);
                cell.drawLine(0, height, Tile.SIDE, 0);
            } else {
                int tall = tile.height() * zoom(tile);
                cell.drawImage(tones.paint(tile), 0, height - tall, tile.width() * zoom(tile), tall, null);
            }
            hasFont = hasFont && caption(cell, captions.get(i), height + CAPTION - 3);
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(sheet, "png", out);
        }
        return png.toByteArray();
    }

    /** A whole number, so that pixels stay square and sharp. */
    private static int zoom(Tile tile) {
        return Tile.SIDE / Math.max(tile.width(), tile.height());
    }

    /** False on a server with no fonts, where the sheet goes without captions. */
    private static boolean caption(Graphics2D cell, String text, int baseline) {
        try {
            cell.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            cell.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
            cell.drawString(text, 0, baseline);
            return true;
        } catch (InternalError | LinkageError | RuntimeException noFonts) {
            return false;
        }
    }
}
