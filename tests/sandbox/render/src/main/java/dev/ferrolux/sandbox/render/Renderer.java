package dev.ferrolux.sandbox.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrolux.sandbox.render.mesh.Figures;
import dev.ferrolux.sandbox.render.mesh.SectionMesher;
import dev.ferrolux.sandbox.world.Dimension;
import dev.ferrolux.sandbox.world.World;
import dev.ferrolux.sandbox.world.WorldEntity;
import dev.ferrolux.sandbox.world.block.RenderLayer;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;

/**
 * Draws a frame in the game's stages: {@link #clear}, {@link #drawLevel}, {@link #clearDepth}, {@link #drawHand},
 * {@link #clearDepth} again and the {@link #gui}. Each stage leaves GL state as its last draw needed it.
 */
public final class Renderer implements AutoCloseable {
    private static final float HAND_FOV_DEGREES = 70;

    private final GlState gl;
    private final QuadIndices indices = new QuadIndices();
    private final QuadBuffer figures = new QuadBuffer(indices);
    private final Map<World, TerrainMeshes> terrains = new IdentityHashMap<>();
    private final Lightmap lightmap;
    private final Surfaces surfaces;
    private final SectionMesher mesher;
    private final Sky sky;
    private final Clouds clouds;
    private final Gui gui;
    private final boolean reversesDepth;
    private Technique technique = Technique.PLAIN;

    /** The game reverses depth from 26.2 on. */
    public Renderer(GlState gl, boolean reversesDepth) {
        this.gl = gl;
        this.reversesDepth = reversesDepth;
        gl.reverseDepth(reversesDepth);
        lightmap = new Lightmap(gl);
        surfaces = new Surfaces(gl, lightmap);
        mesher = new SectionMesher(surfaces.atlas());
        sky = new Sky(gl);
        clouds = new Clouds(gl, indices);
        gui = new Gui(gl);
    }

    /** The GL name of the 16 x 16 lightmap, which never changes. */
    public int lightmapTexture() {
        return lightmap.texture();
    }

    /** The lightmap of the latest level drawn, with the block level as x and the sky level as y. */
    public Picture lightmap() {
        return lightmap.picture();
    }

    public Technique technique() {
        return technique;
    }

    public void setTechnique(Technique value) {
        if (!value.equals(technique)) {
            technique = value;
            gl.adaptTo(value.pack());
        }
    }

    public DepthRules depthRules() {
        return new DepthRules(reversesDepth, technique.pack(), gl.zeroToOne());
    }

    public Gui gui() {
        return gui;
    }

    public void clear(FrameTarget target) {
        target.clear(0, 0, 0);
    }

    public void clearDepth(FrameTarget target) {
        target.clearDepth();
    }

    /** Clears the target and draws the sky, blocks, entities and clouds. */
    public void drawLevel(FrameTarget target, LevelView view) {
        Fog fog = view.atmosphere().fog();
        boolean overworld = view.world().dimension() == Dimension.OVERWORLD;
        lightmap.update(view.atmosphere());
        gl.reverseDepth(depthRules().isReversed());
        target.clear(fog.colour().x(), fog.colour().y(), fog.colour().z());
        List<SectionMesh> sections = drawOpaque(view, fog);
        if (overworld && fog.medium() != Fog.Medium.LAVA) {
            sky.draw(view, technique);
        }
        drawTranslucent(sections, view, technique.transparency() == Technique.Transparency.CLASSIC);
        if (technique.transparency() == Technique.Transparency.ORDER_INDEPENDENT) {
            glColorMask(false, false, false, false);
            drawTranslucent(sections, view, true);
            glColorMask(true, true, true, true);
        }
        gl.reverseDepth(reversesDepth);
    }

    /** Draws the opaque surfaces of a level in their textures' own colours, on black. */
    public void drawAlbedo(FrameTarget target, LevelView view) {
        clear(target);
        drawOpaque(view, null);
    }

    public void drawHand(FrameTarget target, LevelView view) {
        Figures arm = new Figures(surfaces.atlas());
        arm.addArm(view.world(), view.eye());
        target.bind();
        Matrix4fc projection = Cameras.projection(HAND_FOV_DEGREES, target.width(), target.height(), gl.zeroToOne());
        gl.reverseDepth(depthRules().isReversed());
        draw(arm, depthRules().forHand(projection), view.atmosphere().fog());
        gl.reverseDepth(reversesDepth);
    }

    /** A shader pack's last pass writes every pixel. This one changes only alpha, so that frames stay comparable. */
    public void drawFinalPass(FrameTarget target) {
        target.bind();
        glColorMask(false, false, false, true);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glColorMask(true, true, true, true);
    }

    /** Frees a world's meshes. */
    public void forget(World world) {
        TerrainMeshes terrain = terrains.remove(world);
        if (terrain != null) {
            terrain.close();
        }
    }

    @Override
    public void close() {
        List.copyOf(terrains.keySet()).forEach(this::forget);
        gui.close();
        clouds.close();
        sky.close();
        surfaces.close();
        lightmap.close();
        figures.close();
        indices.close();
    }

    /** Returns the sections in view, nearest first. */
    private List<SectionMesh> drawOpaque(LevelView view, Fog fog) {
        List<SectionMesh> sections = terrains.computeIfAbsent(
                        view.world(), world -> new TerrainMeshes(world, mesher, indices))
                .prepare(view);
        drawLayer(RenderLayer.SOLID, sections, view, fog);
        drawLayer(RenderLayer.CUTOUT, sections, view, fog);
        Figures entities = new Figures(surfaces.atlas());
        for (WorldEntity entity : view.world().entities()) {
            if (entity != view.cameraEntity() && !entity.isInvisible()) {
                entities.addEntity(view.world(), entity, view.partialTick(), view.eye());
            }
        }
        draw(entities, view.viewProjection(), fog);
        return sections;
    }

    private void drawTranslucent(List<SectionMesh> sections, LevelView view, boolean writesDepth) {
        gl.depthMask(writesDepth);
        drawLayer(
                RenderLayer.TRANSLUCENT,
                sections.reversed(),
                view,
                view.atmosphere().fog());
        if (view.world().dimension() == Dimension.OVERWORLD && view.clouds()) {
            clouds.draw(view);
        }
    }

    private void drawLayer(RenderLayer layer, List<SectionMesh> sections, LevelView view, Fog fog) {
        Program program = surfaces.begin(layer, view.viewProjection(), fog);
        sections.forEach(section -> section.draw(layer, program, view.eye()));
    }

    private void draw(Figures boxes, Matrix4fc viewProjection, Fog fog) {
        surfaces.begin(RenderLayer.SOLID, viewProjection, fog);
        figures.upload(boxes.quads());
        figures.draw();
    }
}
