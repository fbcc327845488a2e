package dev.ferrolux.sandbox.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.launch.MixinBootstrap;
import org.spongepowered.asm.launch.platform.container.ContainerHandleVirtual;
import org.spongepowered.asm.launch.platform.container.IContainerHandle;
import org.spongepowered.asm.logging.ILogger;
import org.spongepowered.asm.mixin.MixinEnvironment;
import org.spongepowered.asm.mixin.Mixins;
import org.spongepowered.asm.mixin.transformer.IMixinTransformerFactory;
import org.spongepowered.asm.service.IClassBytecodeProvider;
import org.spongepowered.asm.service.IClassProvider;
import org.spongepowered.asm.service.IClassTracker;
import org.spongepowered.asm.service.IMixinAuditTrail;
import org.spongepowered.asm.service.ITransformerProvider;
import org.spongepowered.asm.service.MixinService;
import org.spongepowered.asm.service.MixinServiceAbstract;
import org.spongepowered.asm.util.IConsumer;

/** Connects the Mixin library to the game's class loader. Mixin's state is static, so a JVM has room for one game. */
public final class MixinHost extends MixinServiceAbstract
        implements IClassProvider, IClassBytecodeProvider, IClassTracker {
    private static GameClassLoader game;

    private IConsumer<MixinEnvironment.Phase> phases;

    static void start(GameClassLoader classLoader, Side side, List<String> configs) {
        if (game != null) {
            throw new IllegalStateException("this JVM has already launched a game");
        }
        game = classLoader;
        MixinBootstrap.init();
        MixinHost host = (MixinHost) MixinService.getService();
        MixinEnvironment.getDefaultEnvironment().setSide(MixinEnvironment.Side.valueOf(side.name()));
        configs.forEach(Mixins::addConfiguration);
        host.phases.accept(MixinEnvironment.Phase.DEFAULT);
        game.transformWith(host.getInternal(IMixinTransformerFactory.class).createTransformer());
    }

    @Override
    public String getName() {
        return "Stand-in game";
    }

    @Override
    public boolean isValid() {
        return true;
    }

    @Override
    @Deprecated
    public void wire(MixinEnvironment.Phase initial, IConsumer<MixinEnvironment.Phase> consumer) {
        phases = consumer;
    }

    @Override
    public IClassProvider getClassProvider() {
        return this;
    }

    @Override
    public IClassBytecodeProvider getBytecodeProvider() {
        return this;
    }

    @Override
    public IClassTracker getClassTracker() {
        return this;
    }

    @Override
    public ITransformerProvider getTransformerProvider() {
        return null;
    }

    @Override
    public IMixinAuditTrail getAuditTrail() {
        return null;
    }

    @Override
    public Collection<String> getPlatformAgents() {
        return List.of();
    }

    @Override
    public IContainerHandle getPrimaryContainer() {
        return new ContainerHandleVirtual(getName());
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        return game.getResourceAsStream(name);
    }

    @Override
    protected ILogger createLogger(String name) {
        return new MixinLog(name);
    }

    @Override
    @Deprecated
    public URL[] getClassPath() {
        return game.getURLs();
    }

    @Override
    public Class<?> findClass(String name) throws ClassNotFoundException {
        return game.loadClass(name);
    }

    @Override
    public Class<?> findClass(String name, boolean initialize) throws ClassNotFoundException {
        return Class.forName(name, initialize, game);
    }

    @Override
    public Class<?> findAgentClass(String name, boolean initialize) throws ClassNotFoundException {
        return Class.forName(name, initialize, game.getParent());
    }

    @Override
    public ClassNode getClassNode(String name) throws ClassNotFoundException, IOException {
        return getClassNode(name, true);
    }

    @Override
    public ClassNode getClassNode(String name, boolean runTransformers) throws ClassNotFoundException, IOException {
        return getClassNode(name, runTransformers, 0);
    }

    @Override
    public ClassNode getClassNode(String name, boolean runTransformers, int readerFlags)
            throws ClassNotFoundException, IOException {
        byte[] bytes = game.classFile(name.replace('/', '.'));
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, readerFlags);
        return node;
    }

    @Override
    public void registerInvalidClass(String className) {
        // The transformer itself refuses to let a mixin class be loaded.
    }

    @Override
    public boolean isClassLoaded(String className) {
        return game.hasLoaded(className);
    }

    @Override
    public String getClassRestrictions(String className) {
        return "";
    }
}
