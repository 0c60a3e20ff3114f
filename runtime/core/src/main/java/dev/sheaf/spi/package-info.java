/**
 * What a file format implements. Formats load through {@link java.util.ServiceLoader}.
 *
 * <p>A format speaks Arrow's schema model and <em>stored chunks</em>: a {@code StructData} with a child for each field,
 * laid out as below. A dictionary-encoded field has the type and children of its values, plus its encoding.
 *
 * <table>
 *   <caption>The node for each Arrow type</caption>
 *   <tr><th>Arrow type<th>Node
 *   <tr><td>any field that holds a null<td>{@code NullableData} around the node below; it may be left out otherwise
 *   <tr><td>null<td>{@code NullableData} around {@code FlatData} of width 0
 *   <tr><td>bool<td>{@code FlatData} of width 1
 *   <tr><td>numbers, times, decimals, fixed-size binary<td>{@code FlatData} of Arrow's width, in Arrow's unit
 *   <tr><td>strings and binary: plain, large, view<td>{@code ListData} over {@code FlatData} of width 1
 *   <tr><td>lists: plain, large, view; maps<td>{@code ListData}
 *   <tr><td>fixed-size list<td>{@code FixedListData}, or {@code ListData} whose present rows have that length
 *   <tr><td>struct<td>{@code StructData}
 *   <tr><td>dictionary-encoded<td>{@code DictionaryData}, or the plain values
 * </table>
 *
 * <p>A source checks structure: sizes, offsets and codes. It does not check values, such as UTF-8. It may give {@code
 * DictionaryData} for any field. A sink is given {@code FixedListData} for each fixed-size list, {@code DictionaryData}
 * for each dictionary-encoded field and no other, and no large or view type; offsets may start above 0.
 */
@NullMarked
package dev.sheaf.spi;

import org.jspecify.annotations.NullMarked;
