// The part of a job that runs in Spark's JVMs. It knows nothing of pages: it lends Hadoop's file systems to wikitab's
// processes, and runs a worker process for each task. conn.go describes the messages.
package wikitab

import java.io._
import java.net.{InetAddress, Socket}
import java.nio.charset.StandardCharsets.UTF_8
import java.nio.file.Files

import scala.collection.mutable
import scala.util.Try
import scala.util.control.NonFatal

import org.apache.hadoop.conf.Configuration
import org.apache.hadoop.fs.{FSDataInputStream, FileStatus, FileUtil, LocalFileSystem, Path}
import org.apache.hadoop.io.IOUtils
import org.apache.spark.util.SerializableConfiguration
import org.apache.spark.{SparkContext, SparkFiles, TaskContext}

/** Answers one process's requests. */
class Host(from: InputStream, to: OutputStream, conf: Configuration) {
  private val in = new DataInputStream(new BufferedInputStream(from))
  private val out = new DataOutputStream(new BufferedOutputStream(to))
  private val writing = mutable.Map[String, OutputStream]()
  private var reading: Option[(String, FSDataInputStream)] = None

  private def send(kind: String, fields: Seq[Array[Byte]]): Unit = synchronized {
    out.writeInt(fields.size + 1)
    for (field <- kind.getBytes(UTF_8) +: fields) { out.writeInt(field.length); out.write(field) }
    out.flush()
  }

  def tell(kind: String, fields: Seq[String]): Unit = send(kind, fields.map(_.getBytes(UTF_8)))

  private def receive(): Option[List[Array[Byte]]] =
    try Some(List.fill(in.readInt()) { val field = new Array[Byte](in.readInt()); in.readFully(field); field })
    catch { case _: EOFException => None }

  // The raw one leaves no .crc file beside the output.
  private def system(path: String) = new Path(path).getFileSystem(conf) match {
    case local: LocalFileSystem => local.getRawFileSystem
    case other => other
  }

  private def describe(files: Array[FileStatus]) =
    Option(files).toList.flatMap(_.toList).flatMap(f => List(f.getPath.toString, if (f.isDirectory) "-1" else f.getLen.toString))

  private def writer(path: String) = writing.getOrElseUpdate(path, system(path).create(new Path(path), false))

  // The stream stays open, since an object store starts a request for each one.
  private def read(path: String, offset: Long, size: Int) = {
    if (!reading.exists(_._1 == path)) {
      reading.foreach(_._2.close())
      reading = Some(path -> system(path).open(new Path(path)))
    }
    val (stream, data) = (reading.get._2, new Array[Byte](size))
    stream.seek(offset)
    stream.readFully(data)
    data
  }

  private val files: PartialFunction[List[String], Seq[String]] = {
    case List("stat", path) =>
      try describe(Array(system(path).getFileStatus(new Path(path)))) catch { case _: FileNotFoundException => Nil }
    case List("glob", pattern) => describe(system(pattern).globStatus(new Path(pattern)))
    case List("list", path) => describe(system(path).listStatus(new Path(path)))
    case List("append", path, part) =>
      val stream = system(part).open(new Path(part))
      try IOUtils.copyBytes(stream, writer(path), 1 << 20, false) finally stream.close()
      Nil
    case List("close", path) => writer(path).close(); writing -= path; Nil
    case List("rename", path, name) =>
      if (system(path).rename(new Path(path), new Path(name))) Nil else throw new IOException(s"cannot rename $path to $name")
    case List("scratch", path) =>
      if (!system(path).mkdirs(new Path(path))) throw new IOException(s"cannot make the folder $path")
      new Path(path).getFileSystem(conf).deleteOnExit(new Path(path))
      Nil
  }

  /** Returns when the process has hung up. */
  def serve(others: PartialFunction[List[String], Seq[String]]): Unit = try {
    def text(field: Array[Byte]) = new String(field, UTF_8)
    for (request <- Iterator.continually(receive()).takeWhile(_.nonEmpty).map(_.get)) {
      if (Option(TaskContext.get()).exists(_.isInterrupted())) throw new InterruptedException
      try text(request.head) match {
        case "read" => send("ok", List(read(text(request(1)), text(request(2)).toLong, text(request(3)).toInt)))
        case "write" => writer(text(request(1))).write(request(2)); tell("ok", Nil)
        case _ => tell("ok", files.orElse(others)(request.map(text)))
      } catch { case NonFatal(e) => tell("error", List(Option(e.getMessage).getOrElse(e.toString))) }
    }
  } finally (writing.values ++ reading.map(_._2)).foreach(stream => Try(stream.close()))
}

object Driver {
  /** Runs on an executor. Only a worker that gives its result and ends well counts; Spark tries any other again. */
  def work(task: String, conf: Configuration, cores: String): String = {
    val dir = Files.createTempDirectory("wikitab").toFile
    try {
      val messages = new File(dir, "messages")
      val root = new File(SparkFiles.getRootDirectory()).getAbsolutePath
      val builder = new ProcessBuilder(new File(root, "wikitab-worker").getPath, "spark-worker", root, task).redirectError(messages)
      builder.environment.put("TMPDIR", dir.getAbsolutePath)
      builder.environment.put("GOMAXPROCS", cores)
      val process = try builder.start() catch {
        case e: IOException => throw new IOException(e.getMessage + "; for workers of another platform, name their wikitab with --spark-binary")
      }
      try {
        var result: Option[String] = None
        new Host(process.getInputStream, process.getOutputStream, conf).serve { case List("done", text) => result = Some(text); Nil }
        val code = process.waitFor()
        result.filter(_ => code == 0).getOrElse(
          throw new IOException(s"the worker ended with code $code. " + new String(Files.readAllBytes(messages.toPath), UTF_8).take(2000)))
      } finally process.destroyForcibly()
    } finally FileUtil.fullyDelete(dir)
  }

  def run(spark: SparkContext, tasks: List[String], cores: String, host: Host): Unit = {
    val conf = spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration))
    spark.runJob(spark.parallelize(tasks, tasks.size), (one: Iterator[String]) => work(one.next(), conf.value.value, cores),
      (index: Int, result: String) => host.tell("more", List(index.toString, result)))
  }

  def main(args: Array[String]): Unit = {
    val lifeline = new BufferedReader(new InputStreamReader(System.in, UTF_8))
    val Array(port, password) = lifeline.readLine().split(" ")
    // However wikitab ends, standard input does. Exiting stops the job and removes the scratch folder.
    new Thread(() => { lifeline.read(); sys.exit(0) }).start()
    try {
      val spark = new SparkContext()
      // A context that has lost its master stops, and may leave a job waiting for ever.
      def watch(): Unit = { while (!spark.isStopped) Thread.sleep(200); System.err.println(s"Spark has stopped; is ${spark.master} running?"); sys.exit(1) }
      if (spark.isStopped) watch()
      val watcher = new Thread(() => watch())
      watcher.setDaemon(true)
      watcher.start()
      val cores = spark.getConf.get("spark.task.cpus", "1")
      val socket = new Socket(InetAddress.getByName("127.0.0.1"), port.toInt)
      socket.setTcpNoDelay(true)
      socket.getOutputStream.write(password.getBytes(UTF_8))
      val host = new Host(socket.getInputStream, socket.getOutputStream, spark.hadoopConfiguration)
      host.serve {
        case List("ship", file) => spark.addFile(file); Nil
        case List("slots") => List((spark.defaultParallelism / cores.toInt).toString)
        case "run" :: tasks => run(spark, tasks, cores, host); Nil
      }
    } catch { case e: Throwable => e.printStackTrace(); sys.exit(1) }
    sys.exit(0)
  }
}
