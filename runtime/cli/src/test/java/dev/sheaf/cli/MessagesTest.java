package dev.sheaf.cli;

import static dev.sheaf.cli.Result.sheaf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.annotations.DType;
import dev.sheaf.type.PlainType;
import dev.sheaf.type.TensorType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Exit codes, and errors in the words of the command line. */
class MessagesTest {
    @TempDir
    Path folder;

    @Test
    void helpAndVersionSucceed() {
        assertThat(sheaf("--help").ok()).contains("inspect", "head", "record", "convert");
        assertThat(sheaf("convert", "--help").ok()).contains("sheaf convert [OPTIONS] IN OUT", "--shard-size");
        assertThat(sheaf("--version").ok()).matches("sheaf \\d+\\.\\d+\\.\\d+.*\n");
        assertThat(sheaf("head", "-V").ok()).isEqualTo(sheaf("--version").ok());
        assertThat(sheaf().code()).isEqualTo(2);
        assertThat(sheaf().err()).startsWith("Usage: sheaf");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            inspekt x                     | sheaf inspect
            head                          | PATH
            head x -n -1                  | --rows must be 0 or more
            head x -n 999 --png y         | from 1 to 256
            head x --colums a             | --columns
            record x --package a.int      | --package
            convert x y --layout flat     | canonical, nested or huggingface
            convert x y --format csv      | arrow, arrows or parquet
            convert x y --compression zip | none, lz4 or zstd
            convert x y --shard-size 500  | such as 64MB
            """)
    void misuseExitsWithTwo(String line, String expected) {
        assertThat(sheaf((Object[]) line.split(" ", -1)).failed(2)).contains(expected, "--help");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            refuse/absent.arrow          | -c=id       | absent.arrow
            refuse/truncated.arrow       | -c=id       | cut short
            refuse/lfs_pointer.parquet   | -c=id       | git lfs pull
            refuse/offsets_go_back.arrow | -x=id       | damaged
            refuse/hf_two_splits         | --split=dev | choose one with --split
            same/canonical.arrow         | --split=dev | leave out --split
            same/canonical.arrow         | -c=id,imag  | no column 'imag'
            same/canonical.arrow         | -x=imag     | no column 'imag' to exclude
            """)
    void badInputExitsWithOne(String entry, String option, String expected) {
        Path path = Samples.shared("inputs/" + entry);

        for (String command : List.of("inspect", "head", "record")) {
            assertThat(sheaf(command, path, option).failed(1))
                    .contains(expected)
                    .hasLineCount(1);
        }
        assertThat(sheaf("convert", path, folder.resolve("out.arrow"), option).failed(1))
                .contains(expected);
    }

    @Test
    void outputsThatCannotBeWrittenSayWhatToChange() throws IOException {
        Path input = Samples.shared("inputs/same/canonical.arrow");

        assertThat(sheaf("convert", input, folder.resolve("out.csv")).failed(1)).contains("--format");
        assertThat(sheaf("convert", input, Files.createDirectory(folder.resolve("out.parquet")))
                        .failed(1))
                .contains("--shard-size");
    }

    @Test
    void filesThatDisagreeNameTheColumnAndAWayOut() {
        Samples.of("x", PlainType.TEXT, "a").and("y", PlainType.TEXT, "b").save(folder.resolve("part-0.arrow"));
        Samples.of("x", TensorType.of(DType.INT32), 1)
                .and("y", PlainType.TEXT, "c")
                .save(folder.resolve("part-1.arrow"));

        assertThat(sheaf("inspect", folder).failed(1))
                .contains("part-1.arrow", "the other files", "column 'x'", "--exclude");
        assertThat(sheaf("head", folder, "--exclude", "x").ok()).contains("\"b\"", "\"c\"");
    }
}
