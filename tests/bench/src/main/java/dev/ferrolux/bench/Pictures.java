package dev.ferrolux.bench;

import dev.ferrolux.reference.Comparison;
import dev.ferrolux.reference.Light;
import dev.ferrolux.reference.Reference;
import dev.ferrolux.reference.ReferencePicture;
import dev.ferrolux.reference.UnlitFrame;
import dev.ferrolux.sandbox.launcher.LaunchException;
import dev.ferrolux.sandbox.render.Picture;
import dev.ferrolux.sandbox.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares one frame of each method with the reference, and saves the pictures, as far as the options ask for either. */
final class Pictures {
    private final Scene scene;
    private final Options options;
    /** Null if there is to be none. */
    private ReferencePicture reference;

    Pictures(Scene scene, Options options) {
        this.scene = scene;
        this.options = options;
    }

    void setUnlit(UnlitFrame unlit, double ticks) {
        save("unlit", unlit.colour());
        if (!options.noReference) {
            reference = Reference.render(
                    unlit, Light.all(scene.lights(), ticks, scene.camera().poseAt(ticks)));
            save("reference", reference.picture());
        }
    }

    /** Null if there is nothing to compare it with. */
    Comparison inspect(Method method, Picture picture) {
        save(method.toString(), picture);
        if (reference == null || method.isAdditive()) {
            return null;
        }
        Comparison comparison = reference.compare(picture);
        save(method + "-difference", comparison.difference());
        return comparison;
    }

    private void save(String label, Picture picture) {
        if (options.images != null) {
            Path file = options.images.resolve(Result.nameOf(scene) + "-" + label + ".png");
            try {
                Files.createDirectories(options.images);
                picture.writePng(file);
            } catch (IOException e) {
                throw new LaunchException("--images: cannot write " + file + ": " + e, e);
            }
        }
    }
}
