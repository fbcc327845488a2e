package dev.ferrolux.reference;

import dev.ferrolux.sandbox.render.Picture;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import dev.ferrolux.sandbox.world.block.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws what docs/lighting-model.md defines: every light at every pixel, in double precision, with no caches. */
public final class Reference {
    /** Lights that reach no pixel of a square this wide are set aside for the whole square. */
    private static final int TILE_PIXELS = 16;

    private record Pixel(int index, Surface surface) {}

    private final UnlitFrame frame;
    private final DepthImage image;
    private final Terrain terrain;
    private final List<Emitter> emitters;
    private final int[] lit;
    private final boolean[] inRange;
    private final float[] incident;

    private Reference(UnlitFrame frame, List<Light> lights) {
        this.frame = frame;
        World world = frame.view().world();
        image = new DepthImage(frame);
        terrain = new Terrain(world);
        List<Box> entities = world.entities().stream()
                .filter(entity -> !entity.isInvisible())
                .map(entity -> boundingBox(entity, frame.view().partialTick()))
                .toList();
        emitters = lights.stream()
                .map(light -> new Emitter(light, frame.view().eye(), image, entities))
                .toList();
        lit = frame.colour().argb().clone();
        inRange = new boolean[lit.length];
        incident = new float[3 * lit.length];
    }

    /** The world must still be as the frame shows it. */
    public static ReferencePicture render(UnlitFrame frame, List<Light> lights) {
        Reference reference = new Reference(frame, lights);
        int columns = Math.ceilDiv(frame.width(), TILE_PIXELS);
        IntStream.range(0, columns * Math.ceilDiv(frame.height(), TILE_PIXELS))
                .parallel()
                .forEach(tile -> reference.renderTile(tile % columns * TILE_PIXELS, tile / columns * TILE_PIXELS));
        return new ReferencePicture(
                new Picture(frame.width(), frame.height(), reference.lit), reference.inRange, reference.incident);
    }

    private void renderTile(int left, int bottom) {
        Terrain.Reader reader = terrain.new Reader();
        List<Pixel> pixels = surfacesOfTile(left, bottom, reader);
        List<Emitter> near = emittersNear(pixels);
        Illumination illumination =
                new Illumination(frame.lightmap(), frame.view().world(), reader);
        for (Pixel pixel : pixels) {
            Surface surface = pixel.surface;
            Vector3d light = new Vector3d();
            for (Receiver receiver : surface.receivers()) {
                for (Emitter emitter : near) {
                    inRange[pixel.index] |= emitter.shine(receiver, reader, light);
                }
            }
            if (Colours.sum(light) > 0) {
                for (int channel = 0; channel < 3; channel++) {
                    incident[3 * pixel.index + channel] = (float) light.get(channel);
                }
                int unlit = lit[pixel.index];
                PixelColour colour =
                        new PixelColour(unlit, frame.view().atmosphere().fog(), surface.fromCamera());
                Vector3d albedo =
                        colour.albedo(illumination.of(surface), surface.cell().mapColour());
                lit[pixel.index] = unlit & 0xff000000 | colour.lit(albedo, light);
            }
        }
    }

    private List<Pixel> surfacesOfTile(int left, int bottom, Terrain.Reader reader) {
        SurfaceFinder finder = new SurfaceFinder(image, reader, frame.view().eye());
        List<Pixel> pixels = new ArrayList<>();
        for (int y = bottom; y < bottom + TILE_PIXELS; y++) {
            for (int x = left; x < left + TILE_PIXELS; x++) {
                if (image.contains(x, y) && !image.isSky(x, y)) {
                    pixels.add(new Pixel((frame.height() - 1 - y) * frame.width() + x, finder.at(x, y)));
                }
            }
        }
        return pixels;
    }

    private List<Emitter> emittersNear(List<Pixel> pixels) {
        if (pixels.isEmpty()) {
            return List.of();
        }
        Vector3dc centre = pixels.get(pixels.size() / 2).surface.front().position();
        double radius = pixels.stream()
                .flatMap(pixel -> pixel.surface.receivers().stream())
                .mapToDouble(receiver -> receiver.position().distance(centre))
                .max()
                .orElseThrow();
        return emitters.stream()
                .filter(emitter -> emitter.mayReach(centre, radius))
                .toList();
    }

    private static Box boundingBox(WorldEntity entity, float partialTick) {
        Vector3d feet = entity.position(partialTick);
        double half = entity.width() / 2.0;
        return new Box(feet.x - half, feet.y, feet.z - half, feet.x + half, feet.y + entity.height(), feet.z + half);
    }
}
