package dev.sheaf.processor.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a component holds, or a part of that: its form in Java and its meaning. */
public sealed interface Value {
    /** The type as it is declared. */
    JavaType javaType();

    /** An array or a {@code List}. */
    sealed interface Sequence extends Value {
        Value element();
    }

    /** A value that may be absent. */
    sealed interface Maybe extends Value {
        Value value();
    }

    /** A primitive or its box. */
    record Scalar(Numbers numbers, boolean boxed) implements Value {
        @Override
        public JavaType javaType() {
            return boxed ? numbers.primitive().box() : numbers.primitive();
        }
    }

    /** A tensor, with its shape and axis names as Java indexes them. */
    record Tensor(Numbers numbers, Form form, List<Integer> shape, boolean columnMajor, List<String> axes)
            implements Value {
        /** An axis whose length varies. */
        public static final int ANY = -1;

        /** How Java holds the elements. An array of rank 1 is flat. */
        public enum Form {
            FLAT,
            NESTED,
            OBJECT
        }

        @Override
        public JavaType javaType() {
            return switch (form) {
                case FLAT -> arrayType(1);
                case NESTED -> arrayType(shape.size());
                case OBJECT -> numbers.primitive().tensor();
            };
        }

        /** An array of the elements, this many levels deep. */
        public JavaType arrayType(int depth) {
            return depth == 0 ? numbers.primitive() : new JavaType.Array(arrayType(depth - 1));
        }

        /** The shape in a file, slowest axis first. */
        public List<Integer> storedShape() {
            List<Integer> stored = new ArrayList<>(shape);
            if (columnMajor) {
                Collections.reverse(stored);
            }
            return stored;
        }
    }

    /** A {@code String} that is not a category. */
    record Text(@Nullable String missing) implements Value {
        @Override
        public JavaType javaType() {
            return ClassName.of(String.class);
        }
    }

    /** A {@code byte[]} that is one opaque value. */
    record Binary() implements Value {
        @Override
        public JavaType javaType() {
            return new JavaType.Array(Primitive.BYTE);
        }
    }

    /** A {@code UUID} or a value of {@code java.time}: a class whose stored form has no parameters. */
    record Plain(ClassName javaType) implements Value {}

    /** A {@code BigDecimal}. */
    record Decimal(int precision, int scale) implements Value {
        @Override
        public JavaType javaType() {
            return ClassName.of(BigDecimal.class);
        }
    }

    /** An enum. Its labels are its constants' names at run time, so they are not kept here. */
    record EnumCategory(
            ClassName javaType, boolean ordered, @Nullable String missing) implements Value {}

    /** A {@code String} label, from an open vocabulary if there are no labels. */
    record LabelCategory(
            List<String> labels, boolean ordered, @Nullable String missing) implements Value {
        @Override
        public JavaType javaType() {
            return ClassName.of(String.class);
        }
    }

    /** An {@code int} or {@code Integer} that indexes the labels. */
    record CodeCategory(
            List<String> labels,
            boolean ordered,
            boolean boxed,
            @Nullable String missing) implements Value {
        @Override
        public JavaType javaType() {
            return boxed ? Primitive.INT.box() : Primitive.INT;
        }
    }

    /** An array whose length varies. */
    record ArrayOf(Value element) implements Sequence {
        @Override
        public JavaType javaType() {
            return new JavaType.Array(element.javaType());
        }
    }

    /** A {@code List}. */
    record ListOf(Value element) implements Sequence {
        @Override
        public JavaType javaType() {
            return ClassName.of(List.class).with(element.javaType());
        }
    }

    /** A {@code Map}. */
    record MapOf(Value key, Value value) implements Value {
        @Override
        public JavaType javaType() {
            return ClassName.of(Map.class).with(key.javaType(), value.javaType());
        }
    }

    /** An {@code Optional}. */
    record OptionalOf(Value value) implements Maybe {
        @Override
        public JavaType javaType() {
            return ClassName.of(Optional.class).with(value.javaType());
        }
    }

    /** A value or null. */
    record OrNull(Value value) implements Maybe {
        @Override
        public JavaType javaType() {
            return value.javaType();
        }
    }

    /** Another record. Its own generated code describes it, as a class file may not show all its annotations. */
    record Nested(ClassName javaType) implements Value {}
}
