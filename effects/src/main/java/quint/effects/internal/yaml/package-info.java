/**
 * The one reader of files that people type: it forgives how they were saved, keeps every value's
 * line and column, and words the errors. For Quint's own modules; not API.
 */
@NullMarked
package quint.effects.internal.yaml;

import org.jspecify.annotations.NullMarked;
