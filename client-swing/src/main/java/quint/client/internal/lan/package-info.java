/** Playing over a network, in the window. */
@NullMarked
package quint.client.internal.lan;

import org.jspecify.annotations.NullMarked;
