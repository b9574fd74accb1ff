/**
 * Scenarios: tests of cards and of computer players, written in YAML. {@link
 * quint.studio.internal.scenario.ScenarioSuite} runs them and {@link
 * quint.studio.internal.scenario.ScenarioText} writes them.
 */
@NullMarked
package quint.studio.internal.scenario;

import org.jspecify.annotations.NullMarked;
