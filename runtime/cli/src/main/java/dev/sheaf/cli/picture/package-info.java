/** Contact sheets of image-like tensors and encoded images. It needs no display. */
@NullMarked
package dev.sheaf.cli.picture;

import org.jspecify.annotations.NullMarked;
