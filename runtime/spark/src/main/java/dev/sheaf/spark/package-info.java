/**
 * Sheaf in Apache Spark: {@link dev.sheaf.spark.SheafSource} is {@code format("sheaf")}, and {@link
 * dev.sheaf.spark.SparkCodec} converts between DataFrames and records.
 */
@NullMarked
package dev.sheaf.spark;

import org.jspecify.annotations.NullMarked;
