/** Makes, queries and scores a dataset in Spark. */
@NullMarked
package dev.sheaf.samples.spark;

import org.jspecify.annotations.NullMarked;
