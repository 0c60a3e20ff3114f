package dev.sheaf.cli;

import dev.sheaf.Dataset;
import dev.sheaf.cli.profile.StructProfile;
import dev.sheaf.column.Storage;
import dev.sheaf.column.StructColumn;
import dev.sheaf.memory.StructData;
import dev.sheaf.type.StructType;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** What the commands ask of a dataset with no record. */
final class Datasets {
    private Datasets() {}

    static StructType typeOf(Dataset<?, StructColumn> data) {
        return data.codec().mapping().type();
    }

    static List<Path> filesOf(Dataset<?, ?> data) {
        return data.files().stream().map(Path::of).toList();
    }

    /** Hands over the first rows in their stored pieces, and reads no further. */
    static void forFirst(Dataset<?, StructColumn> data, long rows, Consumer<StructData> action) {
        for (StructColumn chunk : data.slice(0, Math.min(rows, data.size())).chunks()) {
            action.accept((StructData) Storage.dataOf(chunk));
        }
    }

    static StructProfile profile(Dataset<?, StructColumn> data) {
        StructProfile profile = new StructProfile(typeOf(data));
        forFirst(data, data.size(), profile::add);
        return profile;
    }
}
