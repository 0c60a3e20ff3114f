/** Sheaf beside its peers. {@link dev.sheaf.samples.benchmarks.Comparison} runs everything and prints the ratios. */
@NullMarked
package dev.sheaf.samples.benchmarks;

import org.jspecify.annotations.NullMarked;
