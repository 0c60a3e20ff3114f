package dev.sheaf.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sheaf.annotations.Ragged;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Libraries give their {@code @Nullable} different targets, and Java puts each in another place. */
class NullableAnnotationsTest {
    interface Untargeted {
        @interface Nullable {}
    }

    interface OnMembers {
        @Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER})
        @interface Nullable {}
    }

    interface OnMembersAndTypes {
        @Target({ElementType.FIELD, ElementType.METHOD, ElementType.PARAMETER, ElementType.TYPE_USE})
        @interface Nullable {}
    }

    record Row(
            @Untargeted.Nullable @Ragged int[] untargeted,
            @OnMembers.Nullable @Ragged int[] onMembers,
            @OnMembersAndTypes.Nullable @Ragged int[] both,
            @OnMembersAndTypes.Nullable @Ragged String[] bothOfStrings,
            @OnMembersAndTypes.Nullable List<@OnMembersAndTypes.Nullable String> bothLevels,
            List<Integer> neither) {

        // An explicit accessor inherits no annotation.
        @Override
        public int[] onMembers() {
            return onMembers;
        }
    }

    @Test
    void eachMarksTheComponentAndNotItsElements() {
        assertThat(NullableAnnotationsTest_RowArrow.codec().mapping().type().members())
                .map(member -> member.type().toString())
                .containsExactly(
                        "list<int32>?",
                        "list<int32>?",
                        "list<int32>?",
                        "list<string>?",
                        "list<string?>?",
                        "list<int32>");
    }
}
