package dev.ferrolux.ingame.harness;

import dev.ferrolux.sandbox.game.client.Backend;
import dev.ferrolux.sandbox.launcher.Loader;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a class's tests on the render thread of a stand-in game that has the release jar installed. Classes with equal
 * settings share one game.
 *
 * <p>JUnit also instantiates the class outside the game, so touch the game in tests and their before and after
 * methods, never in field initialisers.
 */
@Inherited
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(InGameExtension.class)
public @interface InGame {
    Loader loader() default Loader.FABRIC;

    /** On Vulkan, a test also fails if the validation layer reports anything. */
    Backend backend() default Backend.GL;

    GlProfile gl() default GlProfile.DRIVER;

    /** System properties, as {@code key=value}. */
    String[] properties() default {};

    /** More mods, by the folder names of modules that {@code modJar} lists in build.gradle. */
    String[] mods() default {};
}
