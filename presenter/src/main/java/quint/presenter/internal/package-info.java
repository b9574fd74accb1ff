/**
 * The layer between the engine and every front end. A {@code GamePresenter} is one game as one
 * screen sees it. {@code LocalGame}, {@code NetworkGame}, {@code Tutorial}, {@code PuzzleSession}
 * and {@code DemoGames} make presenters, and decide what follows each game. A {@code FrontEnd}
 * draws them and reports input. Everything here runs on the front end's thread.
 */
@NullMarked
package quint.presenter.internal;

import org.jspecify.annotations.NullMarked;
