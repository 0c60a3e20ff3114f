package dev.sheaf.internal.io;

import dev.sheaf.errors.BadFileException;
import dev.sheaf.errors.SheafException;
import dev.sheaf.errors.Text;
import dev.sheaf.errors.UnsupportedException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Says what a file is when no format takes it. */
final class Lookalikes {
    static final String NEEDS_PARQUET = "needs dev.sheaf:sheaf-parquet on the class path; add that dependency";

    private static final String UNPACK = "; unpack it first";
    private static final String CONVERT = "; convert it first, for example with pyarrow";

    /** Signatures, with a char for each byte. */
    private static final Map<String, String> SIGNATURES = Map.ofEntries(
            Map.entry("version https://git-lfs", "a Git LFS pointer; fetch the data with 'git lfs pull'"),
            Map.entry("/annex/objects/", "a git-annex pointer; fetch the data with 'git annex get'"),
            Map.entry("\037\213", "a gzip file" + UNPACK),
            Map.entry("PK\003\004", "a zip archive" + UNPACK),
            Map.entry("PK\005\006", "a zip archive" + UNPACK),
            Map.entry("(\265/\375", "a Zstandard file" + UNPACK),
            Map.entry("\004\"M\030", "an LZ4 file" + UNPACK),
            Map.entry("\3757zXZ", "an xz file" + UNPACK),
            Map.entry("BZh", "a bzip2 file" + UNPACK),
            Map.entry("\223NUMPY", "a NumPy array" + CONVERT),
            Map.entry("\211HDF", "an HDF5 file" + CONVERT),
            Map.entry("Obj\001", "an Avro file" + CONVERT));

    private static final List<String> OWN_SIGNATURES = List.of("ARROW1", "PAR1", "\377\377\377\377");

    private Lookalikes() {}

    static SheafException explain(String name, ByteBuffer start) {
        String head = StandardCharsets.ISO_8859_1.decode(start.duplicate()).toString();
        if (head.isEmpty()) {
            return new BadFileException(name, "the file is empty (0 bytes); write or download it again");
        }
        if (head.startsWith("PAR1") || head.startsWith("PARE")) {
            return new UnsupportedException(Text.printable(name) + ": this is a Parquet file, which " + NEEDS_PARQUET);
        }
        if (head.startsWith("FEA1")) {
            return new UnsupportedException(Text.printable(name)
                    + ": Feather v1 is not supported; save it again as Feather v2, as pyarrow does by default");
        }
        if (OWN_SIGNATURES.stream().anyMatch(signature -> signature.startsWith(head))) {
            return new BadFileException(name, "the file is cut short after " + head.length() + " bytes");
        }
        return new BadFileException(name, "expected Arrow or Parquet data, found " + describe(head));
    }

    private static String describe(String head) {
        for (Map.Entry<String, String> signature : SIGNATURES.entrySet()) {
            if (head.startsWith(signature.getKey())) {
                return signature.getValue();
            }
        }
        if (head.chars().allMatch(c -> c == 0)) {
            return "zeros, as an unfinished download or copy leaves";
        }
        if (head.chars().anyMatch(c -> c < ' ' && !Character.isWhitespace(c))) {
            byte[] first = head.substring(0, Math.min(8, head.length())).getBytes(StandardCharsets.ISO_8859_1);
            return "unknown bytes that start with " + HexFormat.ofDelimiter(" ").formatHex(first);
        }
        String text = head.replace("\357\273\277", "").stripLeading();
        if (text.startsWith("{") || text.startsWith("[")) {
            return "JSON text" + CONVERT;
        }
        if (text.startsWith("<")) {
            return "HTML or XML text, as a failed download leaves";
        }
        return (text.chars().anyMatch(c -> c == ',' || c == ';' || c == '\t') ? "CSV text" : "plain text") + CONVERT;
    }
}
