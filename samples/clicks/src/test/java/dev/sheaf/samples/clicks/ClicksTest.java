package dev.sheaf.samples.clicks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClicksTest {
    @Test
    void inputsFollowTheRecords() {
        List<Click> log = Stream.generate(new ClickLog(7)::next).limit(50).toList();
        Clicks.Inputs inputs = Clicks.Inputs.of(ClickArrow.stack(log));

        assertThat(inputs.dense().shape()).containsExactly(50, 13);
        assertThat(inputs.sparse().keys()).hasSize(26);
        assertThat(inputs.sparse().values().toList()).allMatch(id -> id >= 0 && id < Clicks.EMBEDDING_ROWS);
        for (int row = 0; row < log.size(); row++) {
            Click click = log.get(row);
            int count = Objects.requireNonNullElse(click.counts().i13(), 0);
            assertThat(inputs.dense().get(row, 12)).isEqualTo((float) Math.log1p(Math.max(0, count)));
            assertThat(inputs.sparse().lengths().get(25 * 50 + row))
                    .isEqualTo(click.ids().c26().length);
            assertThat(inputs.labels().get(row)).isEqualTo(click.clicked() ? 1f : 0f);
        }
    }
}
