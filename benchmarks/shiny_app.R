# The least that a Shiny app needs for the same work. Arguments: a CSV file, the output to show, and a port.
library(shiny)
arguments <- commandArgs(trailingOnly = TRUE)
rows <- read.csv(arguments[1])

typed <- textInput("formula", "Formula", "y ~ x1")
picker <- selectInput("predictors", "Predictors", setdiff(names(rows), "y"), c("x1", "x2"), multiple = TRUE)
ui <- switch(arguments[2],
  picker = fluidPage(picker, verbatimTextOutput("summary")),
  summary = fluidPage(typed, verbatimTextOutput("summary")),
  plots = fluidPage(typed, plotOutput("plots", height = 680))
)
server <- function(input, output) {
  formula <- reactive(if (arguments[2] == "picker") reformulate(input$predictors, "y") else as.formula(input$formula))
  fit <- reactive(lm(formula(), data = rows))
  output$summary <- renderPrint(summary(fit()))
  output$plots <- renderPlot({
    par(mfrow = c(2, 2))
    plot(fit())
  })
}
runApp(shinyApp(ui, server), port = as.integer(arguments[3]), quiet = TRUE)
