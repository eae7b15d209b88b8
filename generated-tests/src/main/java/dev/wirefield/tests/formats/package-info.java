/** Well-known binary formats, each declared the way its specification prints it. */
@NullMarked
package dev.wirefield.tests.formats;

import org.jspecify.annotations.NullMarked;
