class Employee
  attr_reader :name, :reports
  def initialize(name, reports = [])
    @name = name
    @reports = reports
  end

  def headcount
    1 + reports.sum(&:headcount)
  end
end

boss = Employee.new("Ada", [
  Employee.new("Bo", [Employee.new("Cy"), Employee.new("Di")]),
  Employee.new("Ed", [Employee.new("Flo")])
])
puts boss.headcount
