/**
 * Parquet files, with no Hadoop. The core finds this format on the class path, so programs call nothing here.
 *
 * <p>Reading: {@code Footer} and {@code FileSchema} describe the file; for each chosen column, {@code Pages} gives
 * pages, {@code Nesting} turns their levels into offsets and nulls, and {@code Values} decodes the rest; {@code
 * FieldReader} joins the columns. Writing: {@code SchemaWriter} describes the file and a {@code ColumnWriter} takes
 * each leaf apart into levels and values. Levels are handled as runs in both directions, never one by one.
 */
@NullMarked
package dev.sheaf.parquet;

import org.jspecify.annotations.NullMarked;
