package dev.sheaf.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sheaf.cli.terminal.Screen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What a command line did. */
record Result(int code, String out, String err) {
    private record FixedScreen(int outputWidth, int errorWidth) implements Screen {}

    static Result sheaf(Object... arguments) {
        return on(120, 0, arguments);
    }

    static Result on(int outputWidth, int errorWidth, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int code = Main.run(words, out, err, new FixedScreen(outputWidth, errorWidth));
        return new Result(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The output of a run that succeeded with no remark. */
    String ok() {
        assertThat(err).isEmpty();
        assertThat(code).isZero();
        return out;
    }

    /** The message of a run that failed with this code, and printed nothing else. */
    String failed(int expectedCode) {
        assertThat(code).as(err).isEqualTo(expectedCode);
        assertThat(out).isEmpty();
        assertThat(err).startsWith("sheaf: ").doesNotContain("\tat ", "internal error", "Options", "@", "()");
        return err;
    }

    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(ok());
    }
}
