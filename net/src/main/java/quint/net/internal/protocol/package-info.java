/** What peers say to each other: the messages, their JSON, and the keys and proofs in them. */
@NullMarked
package quint.net.internal.protocol;

import org.jspecify.annotations.NullMarked;
