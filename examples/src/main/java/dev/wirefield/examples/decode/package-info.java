/** Decodes an RDMA packet that was pasted as hex. */
@NullMarked
package dev.wirefield.examples.decode;

import org.jspecify.annotations.NullMarked;
