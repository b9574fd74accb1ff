/**
 * Scenarios: tests of cards and of computer players, written in YAML. {@link
 * quint.studio.scenario.Suite} runs them and {@link quint.studio.scenario.ScenarioText} writes
 * them.
 */
@NullMarked
package quint.studio.scenario;

import org.jspecify.annotations.NullMarked;
