/**
 * What generated code calls; not part of the user API.
 *
 * <p>A record's {@code RArrow} keeps one adapter from {@link dev.sheaf.support.Numbers} or {@link
 * dev.sheaf.support.Adapters} for each component, and lists them in {@link dev.sheaf.support.Components}. Its {@link
 * dev.sheaf.support.RecordMapping} makes one call for each component. The builder of {@code RBatch} collects columns in
 * {@link dev.sheaf.support.Parts}.
 *
 * <p>The calls are shaped to leave the user's compiler few overloads to resolve and few types to infer.
 *
 * <p>Builders are for one thread at a time. All else holds no data and is safe in any thread.
 */
@NullMarked
package dev.sheaf.support;

import org.jspecify.annotations.NullMarked;
