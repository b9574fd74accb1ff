/** Teaching a pack by playing its lessons. */
@NullMarked
package quint.client.internal.tutorial;

import org.jspecify.annotations.NullMarked;
