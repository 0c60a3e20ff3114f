package example;

import dev.sheaf.annotations.Ragged;
import java.util.List;

public record Untouched(String text, @Ragged List<Integer> tokens) {}
