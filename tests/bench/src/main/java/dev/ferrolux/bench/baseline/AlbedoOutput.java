package dev.ferrolux.bench.baseline;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.bench.gl.Framebuffer;
import dev.ferrolux.bench.gl.Program;
import dev.ferrolux.bench.gl.Texture;
import dev.ferrolux.sandbox.game.client.Game;
import dev.ferrolux.sandbox.render.Fog;
import dev.ferrolux.sandbox.render.FrameTarget;
import dev.ferrolux.sandbox.world.block.MapColour;
import java.nio.ByteBuffer;
import java.util.List;
import net.minecraft.world.level.CardinalLighting;
import org.lwjgl.BufferUtils;

/** Ferrolux's albedo estimate and blend. It needs a copy of the frame, and light levels and map colours. */
final class AlbedoOutput implements Output {
    private static final int NO_MAP_COLOUR = 0x808080;

    private final Game game;
    private final SharedGrid surfaces;
    private final Texture mapColours = mapColours();
    private final Texture frameCopy;
    private final Framebuffer copyTarget;
    private final Framebuffer colour;
    private final int linear = glGenSamplers();

    AlbedoOutput(Game game, SceneBounds bounds) {
        this.game = game;
        FrameTarget target = game.target();
        surfaces = new SharedGrid(game.world(), bounds, SharedGrid.Content.SURFACES);
        frameCopy = Texture.flat(Texture.Format.RGBA8, target.width(), target.height());
        copyTarget = Framebuffer.of(frameCopy.name(), 0, target.width(), target.height());
        colour = Framebuffer.of(target.colourTexture(), 0, target.width(), target.height());
        glSamplerParameteri(linear, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(linear, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(linear, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    @Override
    public List<String> defines() {
        return List.of();
    }

    @Override
    public void bind(Program program, Viewpoint viewpoint) {
        // Uploading binds the grid, which must not displace a texture that the program already has.
        program.selectFreeUnit();
        surfaces.update();
        copyTarget.copyFrom(colour.name(), GL_COLOR_BUFFER_BIT);
        colour.bind();
        glDisable(GL_BLEND);

        surfaces.set(program, viewpoint);
        program.set("frame", frameCopy);
        program.set("mapColours", mapColours);
        program.setTexture("lightmap", GL_TEXTURE_2D, game.renderer().lightmapTexture(), linear);
        Fog fog = viewpoint.view().atmosphere().fog();
        glUniform4f(
                program.location("fogColour"),
                fog.colour().x(),
                fog.colour().y(),
                fog.colour().z(),
                fog.colour().w());
        glUniform4f(
                program.location("fogRamps"),
                fog.environmentalStart(),
                fog.renderDistanceStart(),
                1 / Math.max(fog.environmentalEnd() - fog.environmentalStart(), 1e-6f),
                1 / Math.max(fog.renderDistanceEnd() - fog.renderDistanceStart(), 1e-6f));
        CardinalLighting shade = game.level().cardinalLighting();
        glUniform4f(program.location("faceShade"), shade.east(), shade.up(), shade.south(), shade.down());
    }

    @Override
    public long bytes() {
        return surfaces.bytes() + mapColours.bytes() + frameCopy.bytes();
    }

    @Override
    public void close() {
        surfaces.close();
        mapColours.close();
        frameCopy.close();
        copyTarget.close();
        colour.close();
        glDeleteSamplers(linear);
    }

    private static Texture mapColours() {
        ByteBuffer texels = BufferUtils.createByteBuffer(4 * MapColour.values().length);
        for (MapColour each : MapColour.values()) {
            int rgb = each.rgb() == 0 ? NO_MAP_COLOUR : each.rgb();
            texels.put((byte) (rgb >> 16))
                    .put((byte) (rgb >> 8))
                    .put((byte) rgb)
                    .put((byte) 0);
        }
        return Texture.flat(Texture.Format.RGBA8, MapColour.values().length, 1, texels.flip());
    }
}
