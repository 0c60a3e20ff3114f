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

    static void forEachChunk(Dataset<?, StructColumn> data, Consumer<StructData> action) {
        for (StructColumn chunk : data.chunks()) {
            action.accept((StructData) Storage.dataOf(chunk));
        }
    }

    static StructProfile profile(Dataset<?, StructColumn> data) {
        StructProfile profile = new StructProfile(typeOf(data));
        forEachChunk(data, profile::add);
        return profile;
    }
}
