/** What the user wrote, unchecked and free of compiler types. */
@NullMarked
package dev.wirefield.processor.model.declared;

import org.jspecify.annotations.NullMarked;
