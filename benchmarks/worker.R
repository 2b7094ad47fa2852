# The twin of worker.py. The garbage of earlier turns is collected before the clock starts.
local({
  pdf(NULL)
  input <- file("stdin", "r")
  while (length(line <- readLines(input, 1))) {
    gc()
    start <- Sys.time()
    capture.output(source(exprs = parse(text = line), print.eval = TRUE, echo = FALSE))
    cat(1000 * as.numeric(Sys.time() - start, units = "secs"), "\n")
    flush(stdout())
  }
})
