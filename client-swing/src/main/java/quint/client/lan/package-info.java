/** Playing over a network, in the window. */
@NullMarked
package quint.client.lan;

import org.jspecify.annotations.NullMarked;
